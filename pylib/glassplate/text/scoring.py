"""How much of a reading is right."""


def characters_right(reading: str, truth: str) -> int:
    """The true length less one for each character that is wrong, missing or extra."""
    distances = list(range(len(truth) + 1))  # Levenshtein's table, a row at a time
    for row, read in enumerate(reading, 1):
        above, distances = distances, [row]
        for column, true in enumerate(truth):
            swapped = above[column] + (read != true)
            distances.append(min(swapped, above[column + 1] + 1, distances[column] + 1))
    return max(0, len(truth) - distances[-1])
