@import dev.tallystick.pages.Document
@param Document document
@template.layout(title = document.title(), section = document.playPath() == null ? "/for-agents" : "", body = @`
$unsafe{document.html()}
@if(document.playPath() != null)
<p><a class="button primary" href="${document.playPath()}">Play ${document.title()}</a></p>
@endif
`)
