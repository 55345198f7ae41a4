package dev.arbitro.core.reply;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.function.Supplier;

/**
 * A picture that is drawn only if somebody is going to see it.
 *
 * @param standIns asked for only when it is drawn, since finding them loads the font
 * @param isIncidental whether it shows so little that is new that a crowded chat is better off without it
 */
public record Picture(Text altText, Drawing drawing, Supplier<List<StandIn>> standIns, boolean isIncidental) {

    @FunctionalInterface
    public interface Drawing {
        byte[] png(Language language);
    }

    /** What is drawn in place of a name in a script that the font lacks. The reply's text gives the key. */
    public record StandIn(Text drawn, Text name) {}

    public Picture(Text altText, Drawing drawing) {
        this(altText, drawing, List::of, false);
    }

    public Picture withStandIns(Supplier<List<StandIn>> own) {
        return new Picture(altText, drawing, own, isIncidental);
    }

    public Picture incidental() {
        return new Picture(altText, drawing, standIns, true);
    }
}
