// The rules that the MEX table offers to edit. Each name can be typed in place of its rule.

/** @type {[name: string, rule: string][]} */
export const RULE_EXAMPLES = [
  ["At most half", "{k where k <= n/2}"],
  ["1 or a prime divisor", "{k where k = 1 or (prime(k) and k divides n)}"],
  ["Powers of 2", "{2^i for i=0..}"],
  ["A prime less 1", "{p-1 for p in primes}"],
  ["1 more than a multiple of 3", "{k where k mod 3 = 1}"],
  ["All but 2, 3 or 7", "all but {2,3,7}"],
];
