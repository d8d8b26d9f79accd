"""What a network is shown of a character: grids, moments, contours."""
