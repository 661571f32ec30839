#!/usr/bin/env python3
"""Verifies a certificate of Bricks, format 1:  python3 verify.py certificate.json

It prints the theorem and exits with 0 only if, for every member that it names, the stated formulas
are the least period and the least preperiod of the subtraction game. It needs Python 3.9, and no package.

A formula is a tuple: a constant, and the factors of t and of up to three loop counters.
A chunk is a tuple of nimbers. A window is the last chunks, as a list of queues of [chunk, length].
"""

from __future__ import annotations

import json
import re
import sys
from collections import Counter, defaultdict
from fractions import Fraction
from math import comb, gcd, lcm
from typing import Any

Formula = tuple[int, ...]
Chunk = tuple[int, ...]
Window = list[list[tuple[Chunk, Formula]]]
Tally = tuple[dict[Any, Formula], list[tuple[Formula, "Tally"]]]
NO_HEAP, ZERO, ONE = -1, (0, 0, 0, 0, 0), (1, 0, 0, 0, 0)
SAMPLES = 5  # Every total is a polynomial of degree at most 4, which five values settle.


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"NOT VERIFIED: {failure}")


def plus(x: Formula, y: Formula, times: int = 1) -> Formula:
    return tuple([p + times * q for p, q in zip(x, y)])


def value(polynomial: dict[str, Any], s: int) -> int:
    terms = [int(term) for term in polynomial["numerator"]]
    result = Fraction(sum(term * s**power for power, term in enumerate(terms)), int(polynomial["denominator"]))
    require(result.denominator == 1 and len(terms) <= SAMPLES, "a polynomial is not whole, or its degree is over 4")
    return int(result)


def differences(values: list[int]) -> list[int]:
    return values and [values[0], *differences([b - a for a, b in zip(values, values[1:])])]


def mex(options: Any) -> int:
    return next(nimber for nimber in range(len(options) + 1) if nimber not in options)


class Proof:
    """Runs the programs of one case, for all its members s = base + step * t at once."""

    def __init__(self, moves: list[dict[str, Any]], case: dict[str, Any]) -> None:
        base, step, self.size = case["proof"]["base"], case["step"], case["proof"]["chunk"]
        self.first, rest = divmod(case["first"] - base, step)
        require(rest == 0 and self.size >= 1, "the first member is not of the proof's class")
        self.moves = []  # Each as its growth with t, in chunks, and its constant, in heaps.
        for move in moves:
            slope, rest = divmod(value(move, base + step) - value(move, base), self.size)
            self.moves.append((slope, value(move, base)))
            require(rest == 0 and self.moves[-1] > (0, 0), "a move does not grow by whole chunks")
        places = range(-1, self.size)  # The heaps of a chunk, and the one before.
        taps = sorted({(slope, -((at - move) // self.size)) for slope, move in self.moves for at in places} - {(0, 0)})
        self.taps = [*taps, (taps[-1][0], taps[-1][1] + 1)]  # How many chunks back each queue ends.
        self.readings: dict[tuple[Chunk, ...], tuple[Chunk, tuple[Chunk, ...]]] = {}

    def positive(self, terms: Any, loops: list[Formula]) -> Formula:
        """Requires a formula to be at least 1 for every member, in every round of the loops that it is in."""
        require(all(type(term) is int for term in terms) and not any(terms[2 + len(loops) :]), "a bad formula")
        least = formula = (*terms, *ZERO)[:5]
        for depth in reversed(range(len(loops))):
            if least[2 + depth] < 0:  # It is least in the last round, and otherwise in the first.
                least = plus(least, plus(loops[depth], ONE, -1), least[2 + depth])
        require(least[1] >= 0 and least[0] + least[1] * self.first >= 1, "a length or a count is not positive")
        return formula

    def read(self, window: Window) -> tuple[Chunk, tuple[Chunk, ...]]:
        """The next chunk by the mex rule, and what each heap sees: its options, the last heap's, and recent nimbers."""
        heads = tuple([queue[0][0] for queue in window])
        if heads not in self.readings:
            chunk: list[int] = []
            at_tap: dict[tuple[int, int], Any] = {(0, 0): chunk, **dict(zip(self.taps, heads))}

            def options(at: int) -> Chunk:
                return tuple(at_tap[k, -((at - move) // self.size)][(at - move) % self.size] for k, move in self.moves)

            for at in range(self.size):
                chunk.append(mex(options(at)))
            known = min(self.size, 100) if (0, 1) in self.taps else 0
            recent = (*heads[0], *chunk)[self.size - known :]
            seen = (options(at) + options(at - 1) + recent[at : at + known] for at in range(self.size))
            self.readings[heads] = tuple(chunk), tuple(seen)
        return self.readings[heads]

    def step(self, window: Window, count: Formula, loops: list[Formula]) -> tuple[Chunk, ...]:
        """Writes `count` equal chunks, while the head of every queue lasts."""
        entering, seen = self.read(window)
        for queue in window:
            leaving, length = queue[0]
            if len(queue) > 1 or leaving != entering:
                queue[:1] = [] if length == count else [(leaving, self.positive(plus(length, count, -1), loops))]
                is_joined = queue and queue[-1][0] == entering
                queue.append((entering, plus(queue.pop()[1], count) if is_joined else count))
            entering = leaving
        return seen

    def run(self, program: list[Any], window: Window, loops: list[Formula]) -> Tally:
        """Changes the window as the program says, and tallies the chunks that are written."""
        tally: Tally = ({}, [])
        for item in program:
            if isinstance(item, list):
                count = self.positive(item, loops)
                seen = self.step(window, count, loops)
                tally[0][seen] = plus(tally[0].get(seen, ZERO), count)
                continue
            # By induction: round i leads to round i + 1, for every i below the number of rounds.
            rounds, counter = self.positive(item["rounds"], loops), tuple(int(at == 2 + len(loops)) for at in range(5))
            require(any(counter) and item["body"] and len(item["drift"]) == sum(map(len, window)), "a bad loop")
            now = drifted(window, item["drift"], counter)
            for _, length in sum(now, []):
                self.positive(length, [*loops, rounds])
            tally[1].append((rounds, self.run(item["body"], now, [*loops, rounds])))
            require(now == drifted(window, item["drift"], plus(counter, ONE)), "a round does not lead to the next")
            window[:] = drifted(window, item["drift"], rounds)
        return tally


def drifted(window: Window, drift: list[int], rounds: Formula) -> Window:
    each = iter(drift)
    return [[(chunk, plus(length, rounds, next(each))) for chunk, length in queue] for queue in window]


def totals(tally: Tally, values: Formula) -> Counter[Any]:
    """The sum of a polynomial over n rounds is that of each k-th difference at 0, times n choose k + 1."""
    found = Counter({seen: sum(map(int.__mul__, count, values)) for seen, count in tally[0].items()})
    for formula, body in tally[1]:
        rounds = sum(map(int.__mul__, formula, values))
        samples = [totals(body, (*values, counter)) for counter in range(depth_of(body) + 2)]
        for seen in samples[0]:
            choices = 1
            for order, difference in enumerate(differences([sample[seen] for sample in samples])):
                choices = choices * (rounds - order) // (order + 1)
                found[seen] += difference * choices
    return found


def depth_of(tally: Tally) -> int:
    return max((1 + depth_of(body) for _, body in tally[1]), default=0)


def nimbers_after(window: Window, offset: int) -> list[tuple[Chunk, Formula]]:
    """The nimbers after place `offset` of the oldest chunk, as runs of new chunks."""
    runs = sum(reversed(window), [])
    shifted: list[tuple[Chunk, Formula]] = []
    for place, (chunk, length) in enumerate(runs):
        for after, count in [(chunk, plus(length, ONE, -1)), *((run[0], ONE) for run in runs[place + 1 : place + 2])]:
            new = chunk[offset + 1 :] + after[: offset + 1]
            if count != ZERO:
                shifted.append((new, plus(shifted.pop()[1], count) if shifted and shifted[-1][0] == new else count))
    return shifted


def share_no_factor(counts: list[list[int]]) -> bool:
    """Whether polynomials, given by their differences at 0, have no common factor at any whole number."""
    rows = [list(row) for row in counts]
    for order in range(SAMPLES - 1, 0, -1):  # Euclid's algorithm leaves whole combinations that are constant.
        pivot = [0] * SAMPLES
        for row in rows:
            while row[order]:
                pivot, row[:] = row[:], [p - pivot[order] // row[order] * r for p, r in zip(pivot, row)]
    constant = gcd(*(row[0] for row in rows))
    places = range(24 * constant if constant > 1 else 0)  # Their remainders by it repeat after 4! times as many.
    values = ([sum(d * comb(at, k) for k, d in enumerate(row)) for row in counts] for at in places)
    return constant > 0 and all(gcd(constant, *column) == 1 for column in values)


def verify_loops(moves: list[dict[str, Any]], case: dict[str, Any]) -> None:
    proof, (lead, cycle), (a, b) = Proof(moves, case), case["proof"]["programs"], case["proof"]["offsets"]
    ends = [ZERO, *((constant, slope, 0, 0, 0) for slope, constant in proof.taps)]
    window = [[((NO_HEAP,) * proof.size, proof.positive(plus(y, x, -1), []))] for x, y in zip(ends, ends[1:])]
    require(0 <= a < proof.size and 0 <= b < proof.size and (cycle or a < b), "the period is not positive")
    lead = proof.run(lead, window, [])
    earlier = [list(queue) for queue in window]
    cycle = proof.run(cycle, window, [])
    require(nimbers_after(earlier, a) == nimbers_after(window, b), "the two windows differ")
    require(earlier[-1][0][0][a] != window[-1][0][0][b], "the preperiod is not the least")
    counts: dict[Chunk, list[int]] = defaultdict(lambda: [0] * SAMPLES)  # Of the heaps in a period, by what they see.
    for sample in range(SAMPLES):
        t, s = proof.first + sample, case["first"] + sample * case["step"]
        oldest = sum(totals(lead, (1, t)).values()) - ends[-1][0] - ends[-1][1] * t
        require(oldest * proof.size + a + 1 == value(case["preperiod"], s), "the preperiod is not as stated")
        parts = [*totals(cycle, (1, t)).items(), (proof.read(earlier)[1][:a], -1), (proof.read(window)[1][:b], 1)]
        for heaps, times in parts:
            for seen in heaps:
                counts[seen][sample] += times
        require(sum(row[sample] for row in counts.values()) == value(case["period"], s), "the period is not as stated")
    # If the period were k copies of a shorter one, k would divide each count.
    require(share_no_factor([differences(row) for row in counts.values()]), "the period may not be the least")


def verify_directly(moves: list[int], start: int, period: int) -> None:
    window = max(moves)
    require(min(moves) >= 1 and start >= 0 and period >= 1, "a move or a period is not positive")
    g, rule = bytearray([255] * window), {}  # g[window + n] is the nimber of heap n.
    # Each of these reads the growing sequence a move behind its end.
    readers = [iter(g) for _ in moves]
    for reader, move in zip(readers, moves):
        for _ in range(window - move):
            next(reader)
    for _, options in zip(range(start + period + window), zip(*readers)):
        if options not in rule:
            rule[options] = mex(options)
        g.append(rule[options])
    at = window + start
    require(g[at : at + window] == g[at + period : at + period + window], f"{moves} has another period")
    require(g[at - 1] != g[at - 1 + period], f"{moves} has a shorter preperiod")
    require(g.find(g[at : at + window], at + 1) == at + period, f"{moves} has a shorter period")


def holds(values: dict[str, Any], s: int) -> bool:
    is_within = values["first"] <= s and (values["last"] is None or s <= values["last"])
    return bool(is_within and (s - values["first"]) % values["step"] == 0)


def verify(certificate: dict[str, Any]) -> None:
    require(certificate["certificate"] == 1, "this is not format 1")
    name, moves, cases, members = (certificate[key] for key in ("variable", "moves", "cases", "members"))
    require(all(len(move["numerator"]) <= 2 for move in moves), "a move is not linear")
    require(all(values["step"] >= 1 for values in members + cases), "a step is not positive")
    for case in cases:
        if "proof" in case:
            verify_loops(moves, case)
            continue
        for s in range(case["first"], case["last"] + 1, case["step"]):
            verify_directly([value(move, s) for move in moves], value(case["preperiod"], s), value(case["period"], s))
    # Past every first and last value, only the remainder by all the steps matters.
    end = max(max(values["first"], values["last"] or 0) for values in members + cases)
    for values in members:
        for s in range(values["first"], end + 1 + lcm(*(other["step"] for other in members + cases)), values["step"]):
            require(not holds(values, s) or any(holds(case, s) for case in cases), f"no case has {name} = {s}")

    def written(polynomial: dict[str, Any]) -> str:
        powers = ["", name, *(f"{name}^{power}" for power in range(2, SAMPLES))]
        terms = [f"{int(term):+}{power}" for term, power in zip(polynomial["numerator"], powers) if int(term)]
        text = re.sub(r"\b1(?=[a-zA-Z])", "", "".join(reversed(terms))).lstrip("+") or "0"
        return text if polynomial["denominator"] == 1 else f"({text})/{polynomial['denominator']}"

    def listed(values: dict[str, Any]) -> str:
        first, step, last = values["first"], values["step"], values["last"]
        return f"{name} = {first}" + ("" if last == first else f", {first + step}, ...{f', {last}' if last else ''}")

    print(f"VERIFIED: {{{', '.join(map(written, moves))}}} for {'; '.join(map(listed, members))}")
    for case in cases:
        print(f"  {listed(case)}: least period {written(case['period'])}, least preperiod {written(case['preperiod'])}")


if __name__ == "__main__":
    require(len(sys.argv) == 2, "give one file: python3 verify.py certificate.json")
    with open(sys.argv[1], encoding="utf-8-sig") as file:
        verify(json.load(file))
