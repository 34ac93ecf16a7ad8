@import java.time.Instant
@import java.time.ZoneOffset
@import java.time.format.DateTimeFormatter
@import java.util.Locale
@param Instant at
<time datetime="${at.toString()}">${DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss 'UTC'", Locale.US).format(at.atOffset(ZoneOffset.UTC))}</time>
