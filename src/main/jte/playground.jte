@import dev.tallystick.errands.Note
@import dev.tallystick.pages.PlaygroundPage
@param PlaygroundPage page
@template.layout(title = page.title(), body = @`
<nav><a href="/">Tallystick</a> · <a href="/playground">Playground</a></nav>
<h1>${page.title()}</h1>
@for(String line : page.intro())
<p>${line}</p>
@endfor
@for(PlaygroundPage.Section section : page.sections())
<section>
@if(section.heading() != null)
<h2>${section.heading()}</h2>
@endif
@for(String line : section.intro())
<p>${line}</p>
@endfor
@for(Note note : section.notes())
@template.note(note = note)
@endfor
@if(section.notes().isEmpty())
<p>Nothing is here yet.</p>
@endif
@if(section.more() != null)
<p><a href="${section.more()}">More</a></p>
@endif
</section>
@endfor
`)
