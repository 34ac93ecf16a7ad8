@param String games
@template.layout(title = "Watch a replay", styles = "boards/boards.css lib/replay.css verify/verify.css watch/watch.css", script = "watch/receipt.js", body = @`
<h1 id="title">Watch a replay</h1>
<p id="intro" class="lead">A receipt holds a whole game. Open its watch link, or give the receipt here if the link is too long. Nothing is stored.</p>
<p id="verdict" class="notice" role="status"></p>
<div id="run" data-games="${games}"></div>
<div id="another"></div>
`)
