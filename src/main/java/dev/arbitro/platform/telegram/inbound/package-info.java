/** From a poll or a webhook to the inbox. Each update is saved before it is confirmed. */
@NullMarked
package dev.arbitro.platform.telegram.inbound;

import org.jspecify.annotations.NullMarked;
