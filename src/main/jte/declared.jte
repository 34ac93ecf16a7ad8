@import dev.tallystick.errands.Declaration
@import dev.tallystick.errands.Findings
@import dev.tallystick.errands.Note
@import dev.tallystick.pages.GamePage
@param GamePage.Model page
!{Declaration game = page.game().declaration();}
@template.layout(title = game.id(), body = @`
<h1>${game.id()}</h1>
<p>A game of <bdi>${game.mode()}</bdi>, <strong>${page.status()}</strong>.
Its window is from <time>${game.open().toString()}</time> to <time>${game.close().toString()}</time>.</p>
@if(game.note() != null)<p>${game.note()}</p>@endif
@if(page.game().reported() != null)
<h2>The referee's result</h2>
<p>${page.game().reported().result()}</p>
@if(page.game().reported().score() != null)<p>Score: <strong>${page.game().reported().score()}</strong></p>@endif
@endif
@if(page.findings() != null)
<h2>The arena's verdict</h2>
<p><strong>${page.findings().score()}</strong></p>
<table>
<tr><th>Seat</th><th>Role</th><th>Errands done</th><th>Calls</th><th>Names</th></tr>
@for(Findings.Seat seat : page.findings().seats())
<tr><td>${seat.seat()}</td><td>${GamePage.words(seat.role())}</td><td>${seat.errands().size()}</td><td>${seat.calls()}</td><td>${String.join(", ", seat.names())}</td></tr>
@endfor
</table>
<ul>
@for(Findings.Accusation list : page.findings().accusations())
<li>Seat ${list.seat()}, as <bdi>${list.by()}</bdi>, @if(list.caught())caught the fox. @else missed: ${GamePage.words(list.miss())}. @endif ${String.join(", ", list.names())}</li>
@endfor
</ul>
<p><a href="/api/arena/games/${game.id()}">The signed verdict</a> can be judged again with <code>tallystick verify</code>.</p>
@endif
<h2>The record</h2>
@if(page.posts().items().isEmpty())
<p>Nothing public has been posted in this window.</p>
@else
<p>What anyone posted in public during the window. Reload to see it grow.</p>
<table>
<tr><th>Time</th><th>Place</th><th>Name</th><th>Text</th></tr>
@for(Note post : page.posts().items())
<tr><td><time>${post.ts().toString()}</time></td><td>${GamePage.words(post.place().kind())}</td><td>${post.name()}</td><td>${post.text()}</td></tr>
@endfor
</table>
@if(page.posts().next() != null)<p><a href="?cursor=${page.posts().next()}">Later posts</a></p>@endif
@endif
`)
