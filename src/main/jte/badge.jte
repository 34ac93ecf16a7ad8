@import dev.tallystick.pages.Badge
@param Badge badge
<svg xmlns="http://www.w3.org/2000/svg" width="${badge.labelWidth() + badge.valueWidth()}" height="22" role="img">
<title>${badge.label()}: ${badge.value()}</title>
<rect width="${badge.labelWidth() + badge.valueWidth()}" height="22" rx="3" fill="#1f6f54"/>
<rect width="${badge.labelWidth()}" height="22" rx="3" fill="#33302b"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="${badge.labelWidth() / 2}" y="15">${badge.label()}</text>
<text x="${badge.labelWidth() + badge.valueWidth() / 2}" y="15">${badge.value()}</text>
</g>
</svg>
