/** Suites of boards, and the signed scorecards that their receipts earn. */
@NullMarked
package dev.tallystick.scorecard;

import org.jspecify.annotations.NullMarked;
