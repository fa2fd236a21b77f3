import { expect, test } from "vitest";
import { createRedactor } from "../src/text/secrets.ts";

const KEY = "q7Zp2Lx9Wd4Rt8Vb3Nm6Hk";

test.for([
	`API_KEY=${KEY} npm test`,
	`DB_PASSWORD='${KEY}' pytest`,
	`export STRIPE_SECRET_KEY="${KEY}"`,
	`./check --token ${KEY} --fast`,
	`./check --api-key=${KEY}`,
	`curl -H "Authorization: Bearer ${KEY}" localhost`,
	`curl -H 'X-Api-Key: ${KEY}' localhost`,
	`curl -s -u me:${KEY} http://localhost`,
	`curl -s http://localhost -u me:${KEY}`,
	`mysql -u me -p${KEY} db`,
	`redis-cli -h localhost -a ${KEY} ping`,
	`sshpass -p '${KEY}' ssh localhost`,
	`psql postgres://me:${KEY}@localhost/db`,
	`psql postgres://me:p@${KEY}@localhost/db`,
	`SENTRY_DSN=https://${KEY}@localhost/1`,
	`GET /v1?page=2&access_token=${KEY}&x=1`,
	`{"apiKey": "${KEY}"}`,
	`  password: ${KEY}`,
	`aws_secret_access_key = ${KEY}`,
	`//localhost/:_authToken=${KEY}`,
	`Invalid key sk-proj-${KEY}.`,
	`ghp_${KEY}`,
	`-----BEGIN PRIVATE KEY-----\n${KEY}${KEY}\n${KEY}\n-----END PRIVATE KEY-----`,
])("a key is taken out of %j, and of any other text that shows it", (text) => {
	expect(createRedactor([])(text)).toContain("[redacted]");
	expect(createRedactor([])(text)).not.toContain(KEY);
	expect(createRedactor([text])(`Got ${KEY} here`)).toBe("Got [redacted] here");
});

test.for([
	[`OPENAI_API_KEY_2='${KEY}'`, KEY],
	[`stripe_key = ${KEY}`, KEY],
	[`AWS_SECRET_ACCESS_KEY='/${KEY}'`, KEY],
	[`SLACK_WEBHOOK_URL=https://localhost/services/T0/${KEY}`, KEY],
	[`curl -H "Cookie: session=${KEY}"`, KEY],
	[`./check --key ${KEY}`, KEY],
	[`STRIPE_SK='${KEY}'`, KEY],
	[`SLACK_HOOK=https://localhost/services/T0/${KEY}`, KEY],
	["machine localhost login me password hunter77", "hunter77"],
	['db_password = "correct horse battery"', "correct horse battery"],
	["curl -H 'X-Api-Key: onlylettersinit' localhost", "onlylettersinit"],
	["curl -H 'Authorization: Bearer onlylettersinit' localhost", "onlylettersinit"],
	["DB='Server=db;Password=Hunter!22;'", "Hunter!22"],
	["api_key: onlylettersinit", "onlylettersinit"],
	['{ "password": "onlylettersinit" }', "onlylettersinit"],
	["MYSQL_PWD=a&b,c;1234", "a&b,c;1234"],
])("a secret is known from %j", ([source, secret]) => {
	expect(createRedactor([source])(`Got ${secret} here`)).toBe("Got [redacted] here");
});

test("a key that has been cut or wrapped is found", () => {
	const redact = createRedactor([`TOKEN=${KEY}`]);
	expect(redact(`${KEY.slice(8)} was ${KEY.slice(0, 14)}…`)).toBe("[redacted] was [redacted]…");
	expect(redact(`It is ${KEY.slice(0, 7)}… and so on…`)).toBe("It is [redacted]… and so on…");
});

test.for([
	"const token = nextToken2(source);",
	"password: string;",
	"API_KEY=$API_KEY npm test -- --max-tokens 20000",
	"MAX_TOKENS=200000 USE_TOKEN=true",
	"Commit 3408983f3c1d9a7be2aa01234567890abcdef123 passes",
	"See http://localhost:3000/a@b and git@example.invalid:a/b",
	"Basic arithmetic works, and postgres is up",
	"Add a --token option to the parser",
	"Fix the npm_config_cache_folder_variable lookup",
	"/home/me/project/keys/id",
	"Sort by created_at",
	"It calls Base64EncodingServiceV2",
])("%s stays as it is", (text) => {
	const sources = ["PGPASSWORD=postgres", "SSH_KEY=/home/me/project/keys/id", "PATH=/usr/bin", "SORT_KEY=created_at"];
	sources.push("SERVICE=Base64EncodingServiceV2", "GITHUB_SHA=3408983f3c1d9a7be2aa01234567890abcdef123");
	expect(createRedactor(sources)(text)).toBe(text);
});
