// Starts Swagger UI at /docs/.

window.addEventListener("load", async () => {
  const spec = await (await fetch("../openapi.json")).json();
  spec.servers = [{ url: new URL("..", location.href).href }];

  // For a binary body Swagger UI offers only a file chooser, so the example could not be run.
  const body = spec.paths["/v1/pgn"].post.requestBody;
  const { example } = body.content["application/octet-stream"];
  body.content = { "text/plain": { schema: { type: "string" }, example }, ...body.content };

  Reflect.get(window, "SwaggerUIBundle")({ spec, dom_id: "#swagger-ui", deepLinking: true, validatorUrl: "none" });
});
