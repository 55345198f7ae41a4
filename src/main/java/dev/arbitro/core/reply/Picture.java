package dev.arbitro.core.reply;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;

/** A picture that is drawn only if somebody is going to see it. */
public record Picture(Text altText, Drawing drawing) {

    @FunctionalInterface
    public interface Drawing {
        byte[] png(Language language);
    }
}
