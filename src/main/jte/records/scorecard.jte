@param String title
@template.layout(title = title, styles = "records/records.css", script = "records/scorecard.js", body = @`
<h1>${title}</h1>
<p class="lead">Drop or paste the <code>scorecard.json</code> of a run on this arena. The arena checks its signature, replays every game and works out the figures again before it shows the report. Nothing is stored.</p>
<p class="muted">To make one, run <code>tallystick bench</code> with <code>--server</code> and this arena's address.</p>
<div id="statement"></div>
<p id="notice" class="notice" role="status"></p>
<div id="report"></div>
`)
