@param String title
@template.layout(title = title, body = @`
<h1 id="title">${title}</h1>
<p id="verdict" role="status">Checking the receipt…</p>
<noscript><p>This page needs JavaScript. Without it, check the receipt with <code>tallystick verify</code>.</p></noscript>
<ul id="facts"></ul>
<div id="frames"></div>
<script type="module" src="/assets/watch.js"></script>
`)
