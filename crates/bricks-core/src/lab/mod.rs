//! Claims about periods, checked across a family, and formulas fitted to one.
