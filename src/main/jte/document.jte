@import dev.tallystick.pages.Document
@param Document document
@template.layout(title = document.title(), body = @`$unsafe{document.html()}`)
