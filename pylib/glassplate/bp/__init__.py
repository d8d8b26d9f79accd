"""Networks trained by backpropagation. They know vectors, and nothing of plates or pages.

The symbols are the lesson's: x inputs, s weighted sums, y outputs, t targets, δ local gradients
and η the step size. Every array of signals has a row for each sample.
"""
