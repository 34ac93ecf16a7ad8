@import dev.tallystick.refusal.Refusal
@param Refusal refusal
!{String title = refusal.kind() == Refusal.Kind.NOT_FOUND ? "Nothing is here" : "This cannot be shown";}
@template.layout(title = title, body = @`
<h1>${title}</h1>
<p class="lead">${refusal.getMessage()}</p>
<p><a class="button" href="/">Go to the home page</a></p>
`)
