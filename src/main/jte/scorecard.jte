@import dev.tallystick.pages.ScorecardPage
@param ScorecardPage page
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${page.card().suite().agent().name()}: Tallystick scorecard</title>
<link rel="icon" href="data:,">
$unsafe{ScorecardPage.styleElement()}
</head>
<body>
<main>
@template.scorecardReport(page = page)
</main>
</body>
</html>
