@param String title
@template.layout(title = title, body = @`
<h1>${title}</h1>
<p class="lead">This arena stores nothing, so it counts no activity. To sum up your own play, show your standings on the <a href="/leaderboard">leaderboard</a>.</p>
`)
