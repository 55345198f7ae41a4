/** What a chat adds to the referee: settings, dialogues, buttons, autocomplete and the commit of effects. */
@NullMarked
package dev.arbitro.core.chat;

import org.jspecify.annotations.NullMarked;
