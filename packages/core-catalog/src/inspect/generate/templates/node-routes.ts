import { javaScriptType } from "../../formats/declarations.ts";
import { lines, type Model } from "./model.ts";

const keyPath = ({ keys }: Model): string => keys.map(({ name }) => `:${name}`).join("/");
const keyFrom = ({ keys }: Model, params: string): string =>
  `{ ${keys.map(({ name, column }) => `${name}: ${javaScriptType(column) === "number" ? "Number" : "String"}(${params}.${name})`).join(", ")} }`;
const PAGE = (query: string): string => `Math.min(Number(${query}limit ?? 100), 1000), Number(${query}offset ?? 0)`;

export function expressRouter(model: Model, typed: boolean): string {
  const { className, statements } = model;
  const key = keyFrom(model, "request.params");
  const route = (verb: string, path: string, ...body: string[]): string =>
    lines(
      `  router.${verb}("/${path}", async (request, response) => {`,
      body.map((line) => `    ${line}`),
      "  });",
    );
  const checked = [
    "const problems = problemsOf(item);",
    "if (problems.length) return void response.status(400).json({ problems });",
  ];
  return lines(
    "// For Express 5. Mount it behind your own authentication.",
    `export function createRouter(repository${typed ? `: ${className}Repository): Router` : ")"} {`,
    "  const router = express.Router().use(express.json());",
    route("get", "", `response.json(await repository.list(${PAGE("request.query.")}));`),
    statements.find &&
      route(
        "get",
        keyPath(model),
        `const item = await repository.find(${key});`,
        "if (item) response.json(item);",
        "else response.sendStatus(404);",
      ),
    statements.insert &&
      route(
        "post",
        "",
        "const item = request.body ?? {};",
        ...checked,
        "await repository.insert(item);",
        "response.sendStatus(201);",
      ),
    statements.update &&
      route(
        "put",
        keyPath(model),
        `const item = { ...request.body, ...${key} };`,
        ...checked,
        "response.sendStatus((await repository.update(item)) ? 204 : 404);",
      ),
    statements.remove &&
      route("delete", keyPath(model), `response.sendStatus((await repository.remove(${key})) ? 204 : 404);`),
    "  return router;\n}",
  );
}

export function nestController(model: Model): string {
  const { className, statements } = model;
  const [key, params] = [keyFrom(model, "params"), "@Param() params: Record<string, string>"];
  const method = (head: string, signature: string, ...body: string[]): string =>
    lines(
      "",
      `  @${head}`,
      `  async ${signature} {`,
      body.map((line) => `    ${line}`),
      "  }",
    );
  const checked = [
    "const problems = problemsOf(item);",
    "if (problems.length) throw new BadRequestException(problems);",
  ];
  return lines(
    `// Provide ${className}Repository in the module, and add your own guards.`,
    `@Controller("${className.replace(/Row$/, "").toLowerCase()}")\nexport class ${className}Controller {`,
    `  constructor(private readonly repository: ${className}Repository) {}`,
    method(
      "Get()",
      'list(@Query("limit") limit?: string, @Query("offset") offset?: string)',
      `return this.repository.list(${PAGE("")});`,
    ),
    statements.find &&
      method(
        `Get("${keyPath(model)}")`,
        `find(${params})`,
        `const item = await this.repository.find(${key});`,
        "if (!item) throw new NotFoundException();",
        "return item;",
      ),
    statements.insert &&
      method("Post()", `insert(@Body() item: ${className})`, ...checked, "await this.repository.insert(item);"),
    statements.update &&
      method(
        `Put("${keyPath(model)}")`,
        `update(${params}, @Body() body: ${className})`,
        `const item = { ...body, ...${key} };`,
        ...checked,
        "if (!(await this.repository.update(item))) throw new NotFoundException();",
      ),
    statements.remove &&
      method(
        `Delete("${keyPath(model)}")`,
        `remove(${params})`,
        `if (!(await this.repository.remove(${key}))) throw new NotFoundException();`,
      ),
    "}",
  );
}
