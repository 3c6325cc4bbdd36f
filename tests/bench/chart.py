"""Draws the ratios as SVG bars."""

LEFT_MARGIN = 90
ROW_HEIGHT = 30
PIXELS_PER_RATIO = 70


def format_bar(row, name, ratio):
    top, width = 40 + row * ROW_HEIGHT, ratio * PIXELS_PER_RATIO
    return (
        f'<text x="{LEFT_MARGIN - 8}" y="{top + 15}" text-anchor="end">{name}</text>'
        f'<rect x="{LEFT_MARGIN}" y="{top}" width="{width:.0f}" height="20" fill="#2b7bd6"/>'
        f'<text x="{LEFT_MARGIN + width + 6:.0f}" y="{top + 15}">{ratio:.1f}x</text>'
    )


def format_chart(ratios):
    height = 50 + len(ratios) * ROW_HEIGHT
    width = LEFT_MARGIN + 60 + PIXELS_PER_RATIO * max(6, *ratios.values())
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
            'font-family="sans-serif" font-size="14">',
            '<rect width="100%" height="100%" fill="white"/>',
            f'<text x="{LEFT_MARGIN}" y="24">'
            "Throughput per core; the dashed line is the reference</text>",
            *(format_bar(row, *entry) for row, entry in enumerate(ratios.items())),
            f'<path d="M{LEFT_MARGIN + PIXELS_PER_RATIO} 34V{height - 14}" '
            'stroke="black" stroke-dasharray="4"/>',
            "</svg>\n",
        ]
    )
