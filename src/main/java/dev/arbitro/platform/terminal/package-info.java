/** The command line: one command, a batch of them, or a chat. */
@NullMarked
package dev.arbitro.platform.terminal;

import org.jspecify.annotations.NullMarked;
