#pragma once

#include "models/runs/model/annotated_run.h"
#include "models/table/table.h"

/// The filter terms of a run that are more than a number or a text. Each throws Error.
namespace ks {

QStringList stageChoices();
QStringList flagChoices();

/// `stage:timeout`, or `stage>=wrong_output` among the ordered stages.
RowTest stageTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value);
/// `flag:suspicious`.
RowTest flagTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value);
/// `turn:2:compile_error`, or `turn:2-4:correct` for any turn of a range.
RowTest turnTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value);

} // namespace ks
