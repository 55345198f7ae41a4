/** What it takes to be a bot that runs unattended. */
@NullMarked
package dev.arbitro.core.bot;

import org.jspecify.annotations.NullMarked;
