import { anyOf } from "../text/any-of.ts";
import { type Rule, status, wording } from "./rule.ts";

/** Something is absent, or is not as it must be. */
const LACKING =
	/\b(?:no|not|cannot|unable|missing|without|unset|empty|invalid|incorrect|wrong|bad|unknown|malformed|must|needs?|requir(?:es?|ed))\b|n't\b/;
/** Something was taken away. */
const WITHDRAWN =
	/disabled|deactivat|suspend|\bbann?ed|blocked|\blocked|restricted|revoked|expired|inactive|frozen|deleted|archived|rejected|denied|ineligible|unverified|under review|on hold/;
const FAILING = /fail|insufficient/;
const SETTING = /\b(?:base url|api base|api version|project id|region|deployment|provider (?:is )?not|env var)\b/;
const UNUSABLE = anyOf([LACKING, WITHDRAWN]);

/** For a message that no rule of `RULES` knows. The first that matches decides. */
export const FALLBACK_RULES: readonly Rule[] = [
	// The status, and the names that only restate one. A provider's 4xx says more than its gateway's 5xx.
	status("rate-limit", 429),
	status("billing", 402),
	status("auth", 401, 403, 407),
	// Gateways and local servers report passing trouble as a 400 or 404, too.
	wording(
		"transient",
		/timed out|deadline exceeded|(?:server|service)s? (?:is |are )?(?:too )?busy|has crashed|unloaded/,
	),
	wording("transient", /connection (?:reset|refused|closed|lost|aborted)|network error|try again later/),
	wording("transient", /超时|繁忙|网络错误|稍后[再重]试/),
	status("model-unavailable", 404, 410),
	status("content-policy", 451),
	status("invalid-request", 400, 405, 406, 414, 415, 422),
	wording("rate-limit", /resource exhausted/),
	wording("auth", /unauthori[sz]ed|unauthenticated|authentication (?:error|fail)|permission (?:denied|error)/),
	wording("auth", /access denied|\bforbidden/),
	wording("model-unavailable", /not found (?:error|exception)/),
	wording("invalid-request", /invalid request|bad request|validation (?:error|exception)|failed precondition/),
	status("transient", 408, 409, 500, 502, 503, 504, 520, 521, 522, 523, 524, 525, 529),

	// With no status, the topic decides, unless the message speaks of passing trouble or of a broken response.
	wording("transient", /temporar|momentar|right now|at the moment|shortly|in a (?:moment|few)|(?:can|please) retry/),
	wording("transient", /internal (?:server )?error|service unavailable|bad gateway|maintenance|high (?:demand|load)/),
	wording("transient", /\btime out|unreachable|(?:not|n't|unable to|failed to) (?:connect|reach)|暂时|请重试/),
	wording("transient", /\b(?:no|empty|invalid|unexpected|malformed|incomplete) (?:\w{1,12} )?(?:respons|stream|chunk)/),
	wording("transient", /(?:stream|response) (?:ended|closed|error|failed|was|contain)|\bjson (?:at|input)\b/),
	wording("billing", /\b(?:billing|payments?|credits?|balance|funds|wallet|invoices?|prepaid|subscri(?:be|ption))\b/),
	wording("billing", /\b(?:paid|purchase|pricing|budget|trial)\b|upgrade (?:your|to)/),
	wording("billing", /\b(?:your|current|free) (?:plan|tier)/),
	wording("billing", /付费|账单|套餐|订阅|积分|额度|购买|残高|クレジット|saldo|crédit|guthaben|баланс|средств/),
	wording("auth", /\b(?:accounts?|organi[sz]ation|workspace|project|team|tenant|user|access)\b/, WITHDRAWN),
	wording("auth", /\b(?:your|this|the) (?:\w{1,10} )?(?:account|organi[sz]ation|workspace|project|team)\b/, LACKING),
	wording("auth", /api (?:key|token)|\b(?:auth|oauth|jwt|login|secret|cookie)\b|credential/, UNUSABLE),
	wording("auth", /authenticat|authori[sz]|permission|\bscopes?\b|licen[sc]e|entitle/, anyOf([UNUSABLE, FAILING])),
	wording("auth", /(?:please|must|need to|failed to) (?:re)?(?:log|sign) in|\b(?:invalid|bad|wrong) (?:token|key)\b/),
	wording("auth", /(?:contact|ask) (?:your|an|the) .{0,20}admin|terms of (?:service|use)|accept the terms|\bgated\b/),
	wording("auth", /\b(?:country|region|location|ip address)\b/, /not (?:supported|avail|allowed)|unsupported|blocked/),
	wording("auth", /(?:令牌|密钥|账[号户]|用户|分组|key|token).{0,20}(?:禁用|封禁|冻结|停用|失效|缺失|错误|不存在)/),
	wording("auth", /实名|登录|权限|未开通|未激活/),
	wording("model-unavailable", anyOf([SETTING, /environment variable|configur(?:ed|ation)/]), LACKING),
	wording("model-unavailable", /(?:invalid|malformed|parse) url|(?:unsupported|unknown|invalid) (?:protocol|provider)/),
	wording("model-unavailable", /\bno \b.{0,24}(?:model|provider)s?.{0,5}(?:selected|specified|registered|found)/),
	wording("model-unavailable", /\bmodel\b.{0,60}not (?:\w{1,8} )?(?:enabled|activated|installed|allowed)/),
	wording("model-unavailable", /\bmodel\b.{0,60}(?:disabled|removed|discontinued|is required)/),
	wording(
		"model-unavailable",
		/self signed cert|certificate (?:has expired|verify failed)|(?:verify|get) .{0,16}certif/,
	),
	wording("model-unavailable", /(?:newer|later) version|(?:update|upgrade) .{0,30}version|no longer supported|too old/),
	wording("invalid-request", /\bmust (?:not |only )?(?:be|have|contain|start|end)\b|cannot be empty|\bat most \d/),
	wording("invalid-request", /\b(?:is|are) (?:required|not (?:supported|allowed|permitted))|n't supported|不支持/),

	// Last, because an abort with any other cause is that cause.
	wording("aborted", /(?:abort|cancell?|interrupt)ed by (?:the )?user|user (?:interrupt|abort|cancel)/),
	wording("transient", /time out|stream|socket|server|network|connection|process/),
	wording("aborted", /\babort(?:ed| error)|\bcancell?ed\b|keyboard interrupt|用户(?:取消|中断)|已取消|已中止/),
	wording("aborted", /(?:^|error: |")(?:terminated|interrupted)\.?(?:$|")/),
];
