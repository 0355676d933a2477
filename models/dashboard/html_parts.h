#pragma once

#include "models/dashboard/dashboard.h"

/// The parts of an HTML report above its episodes. Arguments that are text get escaped.
namespace ks {

/// `<tag class="style">html</tag>`
QString element(const char* tag, const QString& html, const char* style = nullptr);
QString textElement(const char* tag, const QString& text, const char* style = nullptr);
/// A part that opens on a click.
QString disclosure(const QString& summaryHtml, const QString& html, const char* style, bool isOpen = false);

/// From the doctype to the end of the heading. The page can make no request and run no script.
QString pageStart(const QString& title, const Provenance& provenance);
QString pageEnd();

QString dashboardHtml(const Dashboard& dashboard);
/// Of all its rows, or of those given.
QString tableHtml(const Dashboard::TitledTable& table, const std::optional<Rows>& only = {});

} // namespace ks
