import { FALLBACK_RULES } from "./fallback-rules.ts";
import { code, type Rule, status, wording } from "./rule.ts";

const LIMIT = /limit|quota|allowance|allocation|exceed|too many|exhausted/;
/** Tool calls as a whole, not one option or one kind of tool. */
const TOOLS = String.raw`(?:tools(?![\w.[]| with| of| in)|(?:tool|function) (?:use|call(?:s|ing)?)\b(?! id| with| in))`;
const UNSUPPORTED = "(?:is |are )?(?:currently )?(?:not |un)(?:yet |currently )?(?:supported|enabled)";
const FAILED_TO = "(?:failed(?: to)?|unable to|(?:could|can) not|(?:could|ca)n't|error(?: while)?)";
/** What a local server has to bring up before it can answer. */
const MODEL_PART = String.raw`(?:model|backend|runner|engine|runtime|process|inference|llama server|gguf|weights|tokenizer)s?\b`;
const REQUEST_PART = "(?:request|(?:json )?body|messages|prompt|tools|grammar)";
const ABSENT =
	"(?:not (?:been )?(?:found|installed|(?:down)?loaded|served|pulled|registered|configured|in .{0,12}list)|is unknown)";
const BRING_UP = String.raw`(?:load|start|launch|spawn|initiali[sz]|open|find|found|locat|resolv)(?:e|ed|ing)?\b`;

/** No turn of an agent can work without tools, so this is the wrong model or a server that is set up wrongly. */
export const TOOLS_REFUSED: readonly Rule[] = [
	wording("model-unavailable", new RegExp(`(?:not|n't|endpoints found that|no) support(?:s| for)? '?${TOOLS}`)),
	wording("model-unavailable", new RegExp(`(?<!parallel |in |with |of )\\b${TOOLS}'? ${UNSUPPORTED}`)),
	wording(
		"model-unavailable",
		/(?:unsupported|unknown|unrecognized) (?:request )?\w{5,9}(?: supplied)?["': ]{1,4}tools(?![\w.[])/,
	),
	wording("model-unavailable", /enable auto tool choice|tool call parser.{0,20}(?:set|requir)|requires jinja/),
];

/**
 * The first rule that matches decides: codes, then wording, then the fallbacks, and the specific above the general.
 * To teach the classifier a new message, add one line to the group of its kind.
 */
export const RULES: readonly Rule[] = [
	// Alibaba reports its per-minute token limit with OpenAI's code and wording for an empty account.
	wording("rate-limit", /exceeded your current quota/, /aliyun\.com|alibabacloud\.com/),

	// Codes that mean one thing whatever the text says. The numbers are Z.ai's.
	code("transient", "overloaded_error", "engine_overloaded_error", "server_is_overloaded", "1234", "1305", "1312"),
	code("transient", "tool_use_failed", "output_parse_failed", "json_validate_failed", "previous_response_not_found"),
	code("rate-limit", "slow_down", "throttling.ratequota", "throttling.allocationquota", "1302", "1303"),
	code("usage-limit", "usage_limit_reached", "1304", "1308", "1310"),
	code("billing", "insufficient_quota", "insufficient_user_quota", "exceeded_current_quota_error", "arrearage"),
	code("billing", "billing_error", "billing_not_active", "budget_exceeded", "usage_not_included"),
	code("billing", "1113", "1309", "1314"),
	code("auth", "invalid_api_key", "api_key_invalid", "invalid_grant", "token_expired", "account_deactivated"),
	code("auth", "1110", "1111", "1112", "1220", "1315"),
	code("context-overflow", "context_length_exceeded", "exceed_context_size_error", "1261"),
	code("model-unavailable", "model_not_found", "model_not_supported", "model_decommissioned", "1211", "1311"),
	code("content-policy", "content_filter", "content_policy_violation", "data_inspection_failed", "1301"),

	// The model's own output was malformed. Often sent as a 400, yet the next sample may be fine.
	wording("transient", /malformed (?:function call|tool call|response|model output)|unexpected tool call/),
	wording("transient", /failed to call a function|tool use failed|tool call validation failed|unfinished tool call/),
	wording("transient", /(?:error parsing|(?:failed to|could not) parse) (?:the )?(?:tool call|model output)/),
	wording("transient", /model (?:produced|generated|returned) (?:an )?(?:invalid|malformed|incorrect)/),
	wording("transient", /\bnan\b.{0,40}detected|generated output that could not be parsed|xml syntax error/),
	wording("transient", /could not parse header|harmony (?:error|pars)|unexpected tokens remaining/),

	// A broken connection, even if it broke during a login or an abort.
	wording("transient", /\be(?:conn(?:reset|refused|aborted)|timedout|pipe|notfound|ai again|(?:net|host)unreach)\b/),
	wording("transient", /fetch failed|socket hang up|other side closed|\bund err (?:socket|connect|headers|body)/),
	wording("transient", /websocket connection limit/),

	...TOOLS_REFUSED,

	// A rejected parameter can have any name, so it must not reach the rules that would read the name as a cause.
	wording("invalid-request", /(?:unsupported|unknown|unrecognized) (?:request )?(?:param|argument|field|name)/),
	wording("invalid-request", /(?:frequency|presence|repetition) penalty|频率惩罚|extra inputs are not permitted/),

	wording("content-policy", /content (?:filter|management|moderation|polic|exists risk)|responsible ai policy/),
	wording("content-policy", /violat(?:e|ing|ion of).{0,40}(?:polic|guideline)|policy violation|cyber policy/),
	wording("content-policy", /(?:inappropriate|sensitive|unsafe|harmful|prohibited) (?:content|information|words)/),
	wording("content-policy", /(?:content|prompt|input|request|message|output) (?:was |has been |is )?flagged/),
	wording("content-policy", /flagged (?:this|your|the|as|for|by)\b|moderation (?:block|fail|error)/),
	wording("content-policy", /safety (?:system|filter|reasons|check)|(?:blocked|filtered) .{0,30}safety\b/),
	wording("content-policy", /(?:reason|stopped with|due to)["':= ]{1,5}(?:safety|recitation|refusal|sensitive)/),
	wording("content-policy", /(?:reason|stopped with)["':= ]{1,5}(?:blocklist|spii|image safety)|new sensitive/),
	wording("content-policy", /guardrail intervened|blocked by.{0,20}guardrail|model refused|considered high risk/),
	wording("content-policy", /data inspection failed|敏感|违规|不安全|内容安全|内容审核|不合规/),

	// One request above a whole minute's budget never fits, however long the wait.
	wording("invalid-request", /request too large for/, /per min|\btpm\b/),

	// A cap that only money lifts, even where it is called monthly. A quota of zero never refills.
	wording("billing", /\blimit: 0(?![\d.])/, /quota|free tier/),
	wording("billing", /(?:spend(?:ing)?|billing hard) (?:limit|cap)|(?:included|available) credits/),
	wording("billing", /can only afford|prompt tokens limit exceeded|(?:credit|key) limit (?:exceeded|reached)/),

	// Limits that name their window stand above the rest of billing, because they tend to advertise a paid tier.
	wording("usage-limit", /per (?:day|week|month|86400s)|\b(?:tpd|rpd)\b|by day/, LIMIT),
	wording("usage-limit", /\b(?:\d{1,2}|five) (?:hour|day|h) (?:usage |rolling )?(?:limit|quota|window)/),
	wording("rate-limit", /per (?:min|second|\d{1,2} s\b)|\b(?:[io]?tpm|rpm|rps|qps|qpm)\b/, LIMIT),
	wording("rate-limit", /not your usage limit|concurren(?:t|cy).{0,30}(?:limit|exceed)|(?:many|high) concurren/),
	wording("usage-limit", /\b(?:daily|weekly|monthly|today's)\b.{0,40}(?:limit|quota|allowance|allocation)/),
	wording("usage-limit", /(?:每日|今日|当日|每天|每周|本周|每月|本月|小时).{0,20}(?:上限|限额|额度|用完)/),
	wording("rate-limit", /并发|频率|频繁|限流|速率|每分钟|分钟内|负载已饱和|请求过[多快]/),
	wording("usage-limit", /使用上限|使用限额|(?:限额|额度).{0,40}重置/),
	// Anthropic says "account" for a subscription's window, and "organization" for the API's per-minute limits.
	wording("quota", /exceed your account's rate limit/),

	wording("billing", /insufficient.{0,12}(?:balance|credit|funds|quota)|\b(?:not enough|no) (?:credits|balance)/),
	wording("billing", /(?:balance|credits?|funds)\b.{0,30}(?:too low|insufficient|depleted|exhausted|not enough)/),
	wording("billing", /out of (?:credits?|budget|funds|extra usage)|(?:have any|purchased|requires more) credits/),
	wording("billing", /budget (?:has been |limit )?exceeded|exceeded (?:\w{1,8} )?budget|(?:positive|negative) balance/),
	wording("billing", /payment (?:is )?(?:required|failed)|overdue|past due|\bunpaid|arrear|in good standing/),
	wording("billing", /billing.{0,60}(?:disabled|not (?:active|enabled)|to be enabled)|enable billing/),
	wording("billing", /(?:subscription|\bplan|trial|package)(?: has| is)? (?:expired|ended|inactive)/),
	wording("billing", /(?:requires? an?|need an?|no active) .{0,20}subscription\b|eligible.{0,30}plan\b/),
	wording("billing", /extra usage is required|from.{0,8}extra usage|usage not included|free tier.{0,30}exhausted/),
	wording("billing", /account is not active.{0,30}billing/),
	wording("billing", /(?:used|spent|consumed|exhausted|exceeded) .{0,24}\bcredits|credits? (?:limit|error|expired)/),
	wording("billing", /(?:\bno|valid|missing) (?:payment (?:method|instrument)|credit card)|card (?:was )?declined/),
	wording("billing", /(?:subscription|paid plan|paid account) (?:is )?required|only (?:available )?(?:to|for|on) paid/),
	wording("billing", /pre consumed? .{0,10}quota|(?:user|token) quota (?:is )?not enough|预扣费/),
	wording("billing", /余额|欠费|充值|额度不足|额度已用尽|(?:套餐|订阅).{0,10}(?:到期|过期)/),

	wording("usage-limit", /usage (?:limit|cap\b)|(?:session|plan|premium requests?) (?:limit|quota)|allowance/),
	wording("usage-limit", /(?:hit|reached) your limit|limit will reset at|limit reached.{0,6}resets [^i]{2}/),
	// Google borrows OpenAI's sentence about billing for all of its quotas.
	wording("quota", /exceeded your current quota/, /google|gemini|resource exhausted/),
	wording("billing", /exceeded your current quota/),
	wording("rate-limit", /resource has been exhausted \(e\.g|allocated quota exceeded/),
	wording("transient", /no capacity|\b(?:at|over) capacity|capacity (?:temporarily )?(?:exceeded|exhausted)/),
	wording("transient", /overloaded|访问量过大/),
	wording("quota", /quota.{0,30}(?:exceeded|reached|exhausted|reset|used up)|(?:\bno|out of) quota/),
	wording("quota", /(?:exceeded|exhausted|reached)\b[^.]{0,30}quota|exhausted your capacity|配额/),
	wording("quota", /free (?:usage|tier limit).{0,20}(?:exceeded|reached)/),
	wording("quota", /per hour|hourly/, LIMIT),
	wording("rate-limit", /rate (?:limit|exceeded|increased too quickly)|too many requests|throttl/),
	wording(
		"rate-limit",
		/too many tokens, please wait|no deployments available|cooling down|(?:currently|temporarily) limited/,
	),
	// Rate limits advertise credit too, so this advice counts only where none was named.
	wording("billing", /(?:add|buy|purchase|get) (?:\w{1,10} )?(?:credits|funds)|\btop(?:ped)? up\b|recharge/),

	wording("context-overflow", /context (?:length|window|size|limit).{0,40}(?:exceed|full|not enough|too small)/),
	wording("context-overflow", /(?:exceed|(?:long|great|larg)er than|\bfit).{0,50}context (?:len|window|size|limit)/),
	wording("context-overflow", /(?:maximum|max|configured) (?:context|prompt|input|model) (?:len|size|window)/),
	wording("context-overflow", /(?:prompt|input|conversation|context|message|history)s? (?:is )?too (?:long|large)/),
	wording(
		"context-overflow",
		/(?:prompt|input|total|message) (?:token|length).{0,60}(?:exceed|greater than)|prompt exceeds/,
	),
	wording("context-overflow", /(?:request|payload|entity|body) (?:is )?too (?:large|big)|body exceeds/),
	wording("context-overflow", /context overflow|model token limit|token limit exceeded|too many (?:input )?tokens/),
	wording("context-overflow", /\d+ tokens.{0,40}\bcontext (?:length|window|size|limit) (?:is|of) (?:only )?\d+/),
	wording("context-overflow", /max tokens must be at least 1, got|n keep.{0,20}n ctx/),
	wording("context-overflow", /range of input length|reduce the length of|payload size exceeds/),
	wording("context-overflow", /'inputs' (?:tokens \+|must have less than)/),
	wording("context-overflow", /(?:上下文|输入|提示词|prompt).{0,12}(?:超长|过长|超过|超出)|超[过出].{0,12}上下文/),
	status("context-overflow", 413),

	wording("auth", /(?:invalid|incorrect|missing|expired|\bno|bad) (?:x )?(?:api key|credential|bearer|access token)/),
	wording("auth", /(?:api key|credential|subscription key).{0,30}(?:invalid|not valid|missing|required|not set|leak)/),
	wording("auth", /(?:token|\bkey|credentials?|sso session)\b.{0,40}(?:expired|revoked|invalidated)|expired token/),
	wording("auth", /(?:security|auth|access|refresh) token.{0,30}(?:invalid|already)|invalid (?:grant|token$)/),
	wording("auth", /(?:failed to|could not) refresh.{0,20}token|(?:token|oauth) refresh failed/),
	wording("auth", /could not (?:load|resolve).{0,20}(?:credentials|authentication)|account id (?:from|in) token/),
	wording("auth", /run ["']?\/login|(?:log|sign) in again|reauthenticat|not logged in|login fail/),
	wording("auth", /(?:account|organization) (?:has been|is|was) (?:disabled|deactivated|suspended|banned)/),
	wording("auth", /access denied exception|unrecognized client|signature we calculated|not authorized (?:to|for)/),
	wording("auth", /(?:location|territory|country) (?:is )?not supported|only authorized for/),
	wording("auth", /(?:account|organization) (?:must be|is not) verified|verify your (?:account|identity|e mail|phone)/),
	wording("auth", /only (?:allows|accepts) .{0,40}(?:clients?|cli)\b|use case details/),
	wording("auth", /身份验证|认证失败|鉴权|未授权|无权|无效的?(?:令牌|密钥)/),
	wording("auth", /(?:令牌|密钥|api key).{0,6}(?:无效|过期|非法|仅限)/),

	// What is missing here is a part of the conversation, not the model.
	wording("invalid-request", /item with id.{0,80}not found|no tool (?:call|output) found/),
	wording("transient", /model is (?:currently |still )?loading|model (?:is )?not (?:ready|loaded yet)/),
	wording("transient", /(?:temporarily|currently) unavailable|unavailable.{0,12}(?:retry|try again)/),
	wording(
		"model-unavailable",
		/(?:unknown|unrecognized|invalid|unsupported|no such|not a valid) model(?: id| name)?\b(?! output)/,
	),
	wording("model-unavailable", /\bmodel.{0,70}(?:not found|not exist|decommissioned|retired|end of (?:its )?life)/),
	wording("model-unavailable", /\bmodel (?:\S{1,80} )?(?:is |has been )?(?:not supported|not available|deprecated)/),
	wording("model-unavailable", /model ["'][^"']{1,80}["'] (?:is|has been) (?:not supported|not available|deprecated)/),
	wording("model-unavailable", /no longer available|not available (?:on|in) .{0,30}plan|model identifier is invalid/),
	wording("model-unavailable", /no (?:endpoints|allowed providers)|deployment.{0,30}(?:not found|does not exist)/),
	// Proxies report a model that will not start as a 500 or 502, though only a crash while it runs may pass.
	wording("model-unavailable", new RegExp(`${FAILED_TO} ${BRING_UP} (?:[\\w.]{1,12} ){0,2}${MODEL_PART}`)),
	wording("model-unavailable", new RegExp(`${MODEL_PART}.{0,80}${FAILED_TO} (?:be )?${BRING_UP}(?! stream)`)),
	wording("model-unavailable", new RegExp(`${MODEL_PART} (?:\\S{1,80} )?(?:is |was |has )?${ABSENT}`)),
	wording("model-unavailable", /model (?:load(?:ing)?|initiali[sz]ation) (?:has )?(?:failed|error)|not served by/),
	wording("model-unavailable", /exited (?:prematurely|during start)|state is failed|runner (?:process has t|exited)/),
	wording("model-unavailable", /\bno (?:suitable |lm )?(?:model|router|backend|runtime)s? (?:is )?(?:id|for|found)/),
	wording("model-unavailable", /\bno (?:model (?:called|named)|.{0,24}found for model)/),
	// The server's own installation is broken, or the model's file is.
	wording(
		"model-unavailable",
		/fork\/exec|executable file not found|shared object file|no kernel image|driver version/,
	),
	wording(
		"model-unavailable",
		/invalid (?:file )?magic|valid gguf|(?:missing|number of) tensor|parameters not in model/,
	),
	wording("model-unavailable", /model|gguf/, /no such file|(?:unknown|unsupported) (?:model )?architecture|corrupt/),
	wording("model-unavailable", /requires more system memory|memory layout|on demand throughput isn't supported/),
	wording("model-unavailable", /\bload|\bmodel/, /(?:insufficient|not enough) (?:system )?(?:resources|memory|v?ram)/),
	wording("model-unavailable", /\bmodel.{0,60}(?:too (?:large|big)|not fit).{0,30}(?:memory|v?ram|gpu)/),
	wording("model-unavailable", /(?:\bno|missing) chat template|chat template is not set|not a chat model/),
	wording("model-unavailable", /does not support (?:chat|generate|completions)(?:$|[."])/),
	wording("model-unavailable", /\bembedding (?:only )?model|\bmodel.{0,40}(?:cannot|can't) (?:generate|chat)/),
	wording("model-unavailable", /\bmodel type.{0,60}not (?:supported|recogni)/),
	wording("model-unavailable", /\bno (?:safetensors|gguf|weights|models? (?:is |are )?(?:currently )?loaded)/),
	wording("model-unavailable", /(?:repository|checkpoint) not found|not find (?:real )?model|code = unimplemented/),
	wording("model-unavailable", /not have access to (?:the )?model|模型.{0,40}(?:不存在|已下线)|无可用渠道/),

	wording("invalid-request", /(?:unsupported|invalid|missing required) (?:param|argument|value)|field required/),
	wording("invalid-request", /(?:does not|doesn't) support|not supported (?:with|for|on|by) this model/),
	wording("invalid-request", /invalid '?(?:signature|schema)|thought signature/),
	wording("invalid-request", /reasoning content.{0,30}(?:missing|must)|max tokens.{0,30}(?:too large|must)/),
	wording("invalid-request", /(?:unsupported|invalid|unknown) (?:content|message|media|mime|image|role)\b/),
	// Local servers answer 500 when they cannot read the request, or when the chat template refuses its messages.
	wording(
		"invalid-request",
		new RegExp(`${FAILED_TO} (?:pars|decod|deseriali[sz]|tokeniz)(?:e|ing) (?:the )?${REQUEST_PART}`),
	),
	wording("invalid-request", /(?:malformed|invalid) (?:input request|request body|json (?:body|payload|in request))/),
	wording(
		"invalid-request",
		/json\.exception\.(?!type error\.316)|cannot unmarshal .{0,60}(?:request|\.messages|\.tools)|\bsurrogate/,
	),
	wording("invalid-request", /(?:decode error|parse error|expecting value|invalid json).{0,60}\bin (?:the )?request/),
	wording("invalid-request", /\bmessages (?:array |list )?is empty|expected (?:last )?role|message has \w{1,9} role/),
	wording("invalid-request", /malformed request|body is not valid|\d validation errors?|input should be/),
	wording(
		"invalid-request",
		/(?:expected|missing) '(?:content|role|messages|tools?|type|text)'|\{%|at row \d+, column/,
	),
	wording("invalid-request", /jinja|template.{0,40}(?:error|fail|executing)|(?:render|apply)(?:ing)? .{0,20}template/),
	wording("invalid-request", /\bno user (?:query|message)|(?:unexpected|unknown) (?:message )?role|must alternate/),
	wording("invalid-request", /\b(?:messages?|roles?)\s[^.]{0,40}(?:must|should be|can only|not (?:supported|allowed))/),
	wording("invalid-request", /\bonly .{0,40}roles? (?:is|are) (?:supported|allowed)|\bmodel only supports/),
	wording("invalid-request", /tool call ids? (?:should|must)|cannot have .{0,30}messages|prefill is incompatible/),
	wording("invalid-request", /schema conversion failed|(?:unrecognized|unsupported) schema|cannot use .{0,30}grammar/),
	// These are Jinja's words, which a server passes on without saying that they come from the chat template.
	wording("invalid-request", /(?:unknown|undefined) (?:filter|test) '|'\w{1,12} object' has no attr/),
	wording("invalid-request", /only concatenate str|item pairs from a mapping|unknown method: \w/),
	wording(
		"invalid-request",
		/(?:image|audio|vision|multimodal) (?:inputs? )?(?:is |are )?not supported|for image input/,
	),
	wording("invalid-request", /cannot continue(?: from|:)/),
	wording("invalid-request", /tool (?:use|result)'? (?:ids|blocks?)\b|参数.{0,10}(?:有误|错误|非法|无效)/),

	...FALLBACK_RULES,
];
