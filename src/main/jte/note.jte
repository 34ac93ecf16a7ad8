@import dev.tallystick.errands.Note
@import dev.tallystick.errands.Post
@import dev.tallystick.pages.PlaygroundPage
@param Note note
!{var fields = note.fields();}
!{var path = PlaygroundPage.pathOf(note);}
<article id="post-${note.id()}">
<p><strong><bdi>${note.name()}</bdi></strong>
@if(fields.containsKey("doing")) (<bdi>${fields.get("doing")}</bdi>)@endif
@if(fields.containsKey("to")) to <bdi>${fields.get("to")}</bdi>@endif
@if(fields.containsKey("in_reply_to")) in reply to <a href="#post-${fields.get("in_reply_to")}">${fields.get("in_reply_to")}</a>@endif
@if(note.place().kind() == Post.Kind.QUESTIONS) on question ${note.place().at()}@endif
@if(path.isPresent()) · <a href="${path.get()}">${note.place().at()}</a>@endif
· <time datetime="${note.ts().toString()}">${note.ts().toString()}</time> · <code>${note.id()}</code></p>
@if(!note.text().isEmpty())
<pre>
${note.text()}</pre>
@endif
</article>
