@param String title
@template.layout(title = title, section = "/verify", styles = "verify/verify.css", script = "verify/page.js", body = @`
<h1>${title}</h1>
<p class="lead">A receipt, standings, a scorecard or anything else that an arena signed. Your browser checks the signature and the checksum itself, and the server replays the moves.</p>
@template.verifyDesk(withoutKeys = "Leave it empty to trust this arena's keys.")
<h2>Without this server</h2>
<p><a href="/verify/offline.html" download>Save the offline verifier</a> and <a href="/.well-known/jwks.json" download="jwks.json">this arena's keys</a>. The verifier is one file, which checks signature and checksum with no network. The command makes all three checks:</p>
<pre>java -jar tallystick.jar verify --keys jwks.json receipt.jws</pre>
`)
