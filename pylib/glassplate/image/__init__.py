"""Image operations: arrays in, arrays out. `glassplate.arrays` states the conventions."""
