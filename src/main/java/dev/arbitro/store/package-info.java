/** The stores, in SQL that both SQLite and PostgreSQL run. */
@NullMarked
package dev.arbitro.store;

import org.jspecify.annotations.NullMarked;
