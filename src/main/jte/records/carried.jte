@param String player
!{String title = player.isEmpty() ? "Leaderboard" : "A player's record";}
@template.layout(title = title, section = "/leaderboard", styles = "records/records.css", script = "records/carried.js", body = @`
<h1>${title}</h1>
<p class="lead">This arena stores no results: players carry their own. Drop or paste a standings statement to see @if(player.isEmpty())its leaderboards, profiles and league progress@else the runs and league progress of player <code>${player}</code>@endif.</p>
<p class="muted"><code>POST /api/standings</code> folds receipts into one.</p>
@template.records.drop(player = player)
`)
