package dev.arbitro;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Player;

/** Jazzer's way into the referee and both platforms' formatters. */
public final class RefereeFuzzer {

    private RefereeFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        Usage usage = data.pickValue(Player.REFEREE.listed());
        Language language = data.pickValue(Language.values());
        // Starting from an example gets the fuzzer past the notation and into the rules.
        StringBuilder text = new StringBuilder(data.consumeBoolean() ? data.pickValue(usage.examples()) : "");
        while (data.remainingBytes() > 0) {
            int at = data.consumeInt(0, text.length());
            text.replace(at, at + data.consumeInt(0, 8), data.consumeString(1100));
        }
        AnyText.isRuledOnOrRefusedWithinEveryLimit(usage.line(text.toString()), language);
    }
}
