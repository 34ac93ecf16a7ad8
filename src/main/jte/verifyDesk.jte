@param String withoutKeys
<div class="split desk">
<div id="desk" class="stack">
<div class="card stack">
<label class="field">Keys to trust
<textarea id="keys" rows="2" spellcheck="false" autocapitalize="off" aria-describedby="keys-help"></textarea></label>
<span id="keys-help" class="muted">An arena's <code>/.well-known/jwks.json</code>, or the 43 characters of a key. ${withoutKeys}</span>
<label class="field">Or a file of keys <input id="key-file" type="file"></label>
<p id="key-notice" class="notice" role="alert"></p>
</div>
</div>
<div id="results" class="stack" aria-live="polite"></div>
</div>
