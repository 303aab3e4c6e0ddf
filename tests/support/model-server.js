// A scripted model server on loopback. Usage: model-server.js FOLDER
//
// Each request for a reply runs FOLDER/script.js, with the names of `scope` below at hand. If that
// has not answered, the reply is FOLDER/reply.txt. Requests are logged to FOLDER/requests.jsonl.
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const folder = process.argv[2];
const file = (name) => path.join(folder, name);
const read = (name, usual) =>
  fs.existsSync(file(name)) ? fs.readFileSync(file(name), "utf8") : usual;
const log = (name, line) => fs.appendFileSync(file(name), `${line}\n`);
const AsyncFunction = (async () => {}).constructor;
let count = 0;
let inFlight = 0;

function answerers(response, body) {
  const json = (status, value, headers) => {
    response.writeHead(status, { "Content-Type": "application/json", ...headers });
    response.end(typeof value === "string" ? value : JSON.stringify(value));
  };
  const line = (value) => response.write(`${JSON.stringify(value)}\n`);
  const piece = (content, more) =>
    line({ model: body.model, message: { role: "assistant", content, ...more }, done: false });
  const close = (fields) => {
    const counters = {
      prompt_eval_count: 20,
      eval_count: 50,
      eval_duration: 5e9,
      total_duration: 6e9,
    };
    line({
      model: body.model,
      message: { content: "" },
      done: true,
      done_reason: "stop",
      ...counters,
      ...fields,
    });
    response.end();
  };
  const complete = (message, { finish = "stop", ...more } = {}) => {
    const usage = { prompt_tokens: 20, completion_tokens: 50, total_tokens: 70 };
    json(200, { choices: [{ message, finish_reason: finish }], usage, ...more });
  };
  const say = (text, fields) => {
    if (body.stream === false) return complete({ content: text }, fields);
    for (const part of text.match(/[^]{1,4000}/gu) ?? []) piece(part);
    close(fields);
  };
  const drop = async () => {
    await sleep(20);
    response.destroy();
  };
  return { json, line, piece, close, complete, say, drop };
}

async function generate(request, response, body, answers) {
  const { url, headers } = request;
  log(
    "requests.jsonl",
    JSON.stringify({ ...body, url, headers, inFlight: ++inFlight, at: Date.now() }),
  );
  const prompt = body.messages.at(-1).content;
  const seed = body.options?.seed ?? body.seed;
  const reply = read("reply.txt", "");
  const scope = { ...answers, body, prompt, seed, reply, response, sleep, read, count: ++count };
  await AsyncFunction(...Object.keys(scope), read("script.js", ""))(...Object.values(scope));
  inFlight--;
  if (!response.writableEnded && !response.destroyed) answers.say(reply);
}

const server = http.createServer(async (request, response) => {
  const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
  const answers = answerers(response, body);
  const names = read("models.txt", "llama3:latest gemma:latest codestral:22b").trim().split(/\s+/);
  const models = names.map((name) => ({
    name,
    size: name.length,
    digest: read("digest.txt", "d1").trim(),
  }));
  if (/\/(api\/chat|chat\/completions)(\?|$)/.test(request.url))
    await generate(request, response, body, answers);
  else if (request.url.endsWith("/api/tags")) answers.json(200, { models });
  else if (request.url.endsWith("/api/ps"))
    answers.json(200, { models: [{ ...models[0], context_length: 4096 }] });
  else if (request.url.endsWith("/api/version")) answers.json(200, { version: "0.24.0" });
  else if (request.url.endsWith("/api/show")) answers.json(200, read("show.json", "{}"));
  else answers.json(404, "404 page not found");
});

fs.writeFileSync(file("requests.jsonl"), "");
server.listen(0, "127.0.0.1", () => console.log(`${server.address().port}`));
