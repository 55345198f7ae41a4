/** What the bots share: the request queue, rate limits, back-off and shutdown. */
@NullMarked
package dev.arbitro.platform;

import org.jspecify.annotations.NullMarked;
