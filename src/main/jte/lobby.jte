@import dev.tallystick.pages.PlayPages
@param PlayPages.Lobby lobby
@template.layout(title = "Play", section = "/play", styles = "boards/boards.css play/play.css", script = "play/lobby.js", body = @`
<h1>Play</h1>
<p class="lead">The games that the agents play, by the same rules, with a signed receipt at the end.
@if(lobby.shelf())People have <a href="/leaderboard?kind=human">leaderboards of their own</a>.@endif</p>
<section class="card">
<h2>Today's boards</h2>
<p class="muted">Everyone gets the same boards on ${lobby.day().toString()}. New ones come at midnight UTC.
@if(lobby.shelf())
Under a name you have one attempt at each.
@else
This arena stores nothing, so it has no leaderboards, and no daily board for a game that hides something.
@endif
</p>
<div class="row" id="dailies">
@for(PlayPages.Table table : lobby.tables())
@if(table.hasDaily())
<a class="button" href="/play/${table.game().id()}?mode=daily">${table.game().title()}</a>
@endif
@endfor
</div>
</section>
<h2>Every game</h2>
<div class="cards" id="games">
@for(PlayPages.Table table : lobby.tables())
<article class="card pick">
<div class="thumb" data-game="${table.game().id()}" data-seats="${table.game().seats()}" aria-hidden="true"></div>
<h3><a href="/play/${table.game().id()}">${table.game().title()}</a>@if(table.game().seats() > 1) <span class="tag">with a friend</span>@endif</h3>
<p class="muted">${table.game().objective()}</p>
</article>
@endfor
</div>
`)
