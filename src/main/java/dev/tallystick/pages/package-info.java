/** What people and link-following agents read: HTML and plain text. */
@NullMarked
package dev.tallystick.pages;

import org.jspecify.annotations.NullMarked;
