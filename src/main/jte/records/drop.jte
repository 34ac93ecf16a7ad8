<%-- A player's id shows that player's record alone. --%>
@param String player
<div id="statement"></div>
<div id="carried" data-player="${player}"></div>
