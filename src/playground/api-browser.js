// Starts Swagger UI at /docs/.

/**
 * The document with one game's examples alone, and that game as the only one to choose.
 * @param {any} spec
 * @param {string} id
 */
function forGame(spec, id) {
  return JSON.parse(JSON.stringify(spec), (_, value) => {
    const own = Object.entries(value?.examples ?? {}).find(([name]) => name.replace(/^\w+?-/, "") === id);
    // A house game has no examples of its own, beyond its id.
    if (!own) return value?.examples?.["1-mwchess"] ? { ...value, examples: undefined } : value;
    const schema = value.name === "variant" ? { ...value.schema, enum: [id] } : value.schema;
    return { ...value, schema, examples: undefined, example: own[1].value };
  });
}

/** @param {{value: string, summary: string}[]} games @param {(id: string) => void} chosen */
function addMenu(games, chosen) {
  const [label, menu] = [document.createElement("label"), document.createElement("select")];
  menu.id = "game";
  menu.append(...games.map(({ value, summary }) => new Option(summary, value)));
  menu.addEventListener("change", () => chosen(menu.value));
  label.append("Try the routes in ", menu);
  Object.assign(label.style, { display: "block", padding: "12px 20px", font: "16px sans-serif" });
  document.body.prepend(label);
}

window.addEventListener("load", async () => {
  const spec = await (await fetch("../openapi.json")).json();
  spec.servers = [{ url: new URL("..", location.href).href }];

  // For a binary body Swagger UI offers only a file chooser, so the example could not be run.
  for (const path of ["/v1/pgn", "/v1/pgn/fix"]) {
    const body = spec.paths[path].post.requestBody;
    const { example } = body.content["application/octet-stream"];
    body.content = { "text/plain": { schema: { type: "string" }, example }, ...body.content };
  }

  const show = (/** @type {string} */ id) => {
    const domNode = Object.assign(document.createElement("div"), { id: "swagger-ui" });
    document.getElementById("swagger-ui")?.replaceWith(domNode);
    Reflect.get(
      window,
      "SwaggerUIBundle",
    )({ spec: forGame(spec, id), domNode, deepLinking: true, validatorUrl: "none" });
  };
  const [variant] = spec.paths["/v1/{variant}"].get.parameters;
  const games = Object.values(variant.examples);
  addMenu(games, show);
  show(games[0].value);
});
