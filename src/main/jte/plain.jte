@import dev.tallystick.pages.PlainPage
@param PlainPage page
@template.layout(title = page.title(), bare = true, body = @`
<h1>${page.title()}</h1>
@for(PlainPage.Block block : page.blocks())
@if(block instanceof PlainPage.Choice choice)
<p>${choice.label()}: <a href="${choice.url()}">${choice.shown()}</a></p>
@elseif(block instanceof PlainPage.Paragraph paragraph)
<p>${paragraph.text()}</p>
@elseif(block instanceof PlainPage.Verbatim verbatim)
<pre>
${verbatim.text()}
</pre>
@endif
@endfor
`)
