/** Subjects that no command covers. A request about one may still use our words: "list the files in my bucket". */
export const ELSEWHERE = `
elsewhere: git, github, gitlab, commit message, pull request, merge conflict, branch, rebase, jenkins, jira, confluence, slack, teams, outlook, sharepoint, gmail, zoom
elsewhere: eslint, prettier, webpack, npm, pip, maven, gradle, react, angular, vue, css, html page, python, javascript, rust, golang, unit test, compiler, bash, powershell
elsewhere: docker, dockerfile, pod, kubectl, terraform, ansible, nginx, apache, aws, s3, ec2, lambda, azure, gcp, dns, vpn, wifi, router, ssh
elsewhere: windows, macos, macbook, iphone, android, laptop, printer, drucker, browser, chrome, keyboard, phone, active directory, powerpoint, word document, photoshop, pdf
elsewhere: mongodb, mongo, redis, mysql, mariadb, oracle, snowflake, elasticsearch, cassandra, dynamodb, bigquery, salesforce, servicenow
elsewhere: abap, badi, bapi, user exit, idoc, sapscript, smartform, smart form, sapgui, sap gui, stms, transport, spro, customizing, se38, se80, ui5, sapui5, launchpad, tile, successfactors, ariba, concur, cpi, iflow, goods receipt, payslip
elsewhere: weather, wetter, rain, football, soccer, league, world cup, olympics, movie, film, song, music, poem, haiku, joke, witz, story, essay, novel, recipe, rezept, cook, bake, pizza, coffee, lunch, dinner, restaurant, canteen
elsewhere: flight, flug, hotel, taxi, train ticket, vacation, holiday, urlaub, birthday, meeting, calendar invite, appointment, reminder, remind, cover letter, linkedin, tweet, blog, news, president, capital of, bitcoin, stock price, translate, uebersetze, french, spanish, chinese
`;
