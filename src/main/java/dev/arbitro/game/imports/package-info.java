/** {@code /import}: brings old records in. It knows each game only as an {@code Importer}. */
@NullMarked
package dev.arbitro.game.imports;

import org.jspecify.annotations.NullMarked;
