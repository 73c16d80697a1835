"""Running the library's own functions on z3 terms, down every path that they can take.

When Python asks whether a term is true, the solver says which answers are possible, and the function is run again for
each. So a claim that holds at the end of every path holds for all inputs.
"""

import inspect
import operator
from functools import reduce

import z3

WIDTH = 240  # of a packed value. Each operation must also show that it loses no bit at this width.


class Disproved(AssertionError):
    pass


class _Path:
    """One run. It repeats the choices that it is given, and notes each new choice that could have gone either way."""

    now = None

    def __init__(self, solver, choices, waiting):
        self.solver, self.choices, self.waiting, self.made = solver, choices, waiting, []

    def possible(self, fact):
        verdict = self.solver.check(fact)
        assert verdict != z3.unknown, self.solver.reason_unknown()
        return verdict == z3.sat

    def decide(self, fact):
        fact = z3.simplify(fact)
        if z3.is_true(fact) or z3.is_false(fact):
            return z3.is_true(fact)
        if len(self.made) < len(self.choices):
            choice = self.choices[len(self.made)]
        elif (choice := self.possible(fact)) and self.possible(z3.Not(fact)):
            self.waiting.append([*self.made, False])
        self.made.append(choice)
        self.solver.add(fact if choice else z3.Not(fact))
        return choice


def prove(run, *assumptions):
    """Calls `run` once for each path, and says how many there were. It states what must hold with `must`."""
    solver, waiting, paths = z3.Solver(), [[]], 0
    solver.set(timeout=120_000)
    solver.add(*map(raw, assumptions))
    assert solver.check() == z3.sat, "the assumptions contradict each other"
    while waiting:
        solver.push()
        _Path.now, paths = _Path(solver, waiting.pop(), waiting), paths + 1
        run()
        solver.pop()
    return paths


def must(fact, what):
    """The fact holds for every input that takes this path."""
    wrong = z3.simplify(z3.Not(raw(fact)))
    if not z3.is_false(wrong) and _Path.now.possible(wrong):
        raise Disproved(f"{what}: {_Path.now.solver.model()}")


def raw(value):
    return value.term if isinstance(value, Term) else z3.BoolVal(value) if isinstance(value, bool) else value


def _lifted(operation, flipped=False):
    def method(self, other):
        if not isinstance(other, Term | int):
            return NotImplemented
        pair = self.term, other.term if isinstance(other, Term) else int(other)
        return Term(operation(*(reversed(pair) if flipped else pair)))

    return method


def _exact(operation, is_exact):
    """Python's integers have no width, so on a bit-vector the operation must not wrap round."""

    def checked(left, right):
        if z3.is_bv(left) or z3.is_bv(right):
            left, right = (each if z3.is_bv(each) else z3.BitVecVal(each, WIDTH) for each in (left, right))
            must(is_exact(left, right), "a packed value overflows")
        return operation(left, right)

    return checked


_add = _exact(operator.add, lambda left, right: z3.BVAddNoOverflow(left, right, False))
_subtract = _exact(operator.sub, z3.UGE)
_shift_left = _exact(operator.lshift, lambda left, right: z3.LShR(left << right, right) == left)


class Term:
    """A whole number, a truth value, a packed value, or something that only stand-ins look into."""

    __hash__ = None

    def __init__(self, term):
        self.term = term

    def __format__(self, spec):
        return str(self)  # only the words of a refusal hold a term

    def __bool__(self):
        return _Path.now.decide(self.term if z3.is_bool(self.term) else self.term != 0)

    def __index__(self):
        return next(number for number in range(100) if self == number)

    def bit_length(self):
        assert _Path.now.possible(z3.BoolVal(True))
        length = _Path.now.solver.model().eval(self.term, model_completion=True).as_long().bit_length()
        must(z3.LShR(self.term, length - 1) == 1 if length else self.term == 0, "its length depends on its cards")
        return length

    __eq__, __ne__ = _lifted(operator.eq), _lifted(operator.ne)
    __lt__, __le__, __gt__, __ge__ = map(_lifted, (operator.lt, operator.le, operator.gt, operator.ge))
    __add__, __radd__ = _lifted(_add), _lifted(_add, flipped=True)
    __sub__, __rsub__ = _lifted(_subtract), _lifted(_subtract, flipped=True)
    __rmul__, __mod__ = _lifted(operator.mul), _lifted(operator.mod)
    __and__, __or__, __xor__ = map(_lifted, (operator.and_, operator.or_, operator.xor))
    __lshift__, __rshift__ = _lifted(_shift_left), _lifted(z3.LShR)


def whole(name):
    return Term(z3.Int(name))


def truth(name):
    return Term(z3.Bool(name))


def choose(condition, yes, no):
    return Term(z3.If(raw(condition), raw(yes), raw(no)))


def every(facts):
    return Term(z3.And([*map(raw, facts)]))


def some(facts):
    return Term(z3.Or([*map(raw, facts)]))


def negated(fact):
    return Term(z3.Not(raw(fact)))


def same(left, right):
    return Term(raw(left) == raw(right))


def highest(numbers):
    """A stand-in for `max`, which would take a path for each order of the numbers."""
    return reduce(lambda best, number: choose(number > best, number, best), numbers)


def plant(monkeypatch, module, function, old, new):
    """Replace a function of the library by a copy with one fault in its text."""
    source = inspect.getsource(getattr(module, function))
    assert source.count(old) == 1, f"{function} no longer has {old!r} just once"
    made = {}
    exec(source.replace(old, new), vars(module), made)
    monkeypatch.setattr(module, function, made[function])
