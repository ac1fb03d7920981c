// A Dear ImGui panel for gputime.h: a frame-time graph, lost frames, and the zone tree with its statistics.
// Paste the function into your own program, and call it between ImGui::NewFrame and ImGui::Render.
#ifndef OVERLAY_PANEL_H
#define OVERLAY_PANEL_H

#include "gputime.h"
#include "imgui.h"

static void gputime_panel(gputime *gt) { // NOLINT(readability-function-size): one function is easy to paste
    if (!ImGui::Begin("GPU time")) return ImGui::End();
    const gputime_stats stats = gputime_get_stats(gt);
    const gputime_totals totals = gputime_get_totals(gt);
    static bool paused = false;
    if (ImGui::Checkbox("pause", &paused)) gputime_set_paused(gt, paused);
    ImGui::SameLine(0, 24);
    ImGui::Text("%.0f good; lost: %.0f skipped, %.0f disjoint, %.0f invalid, %.0f with the device",
                double(totals.good), double(totals.skipped), double(totals.disjoint), double(totals.invalid),
                double(totals.device_lost));
    if (totals.dropped_zones) ImGui::Text("%.0f zones were dropped", double(totals.dropped_zones));
    if (totals.misuses) ImGui::TextWrapped("Misuse: %s", totals.last_misuse);

    // A bar for each frame, the newest on the right. Red is a bad frame, or a gap where frames were skipped.
    const ImVec2 corner = ImGui::GetCursorScreenPos(), size(ImGui::GetContentRegionAvail().x, 70);
    ImDrawList *canvas = ImGui::GetWindowDrawList();
    const ImU32 red = IM_COL32(235, 70, 70, 255), green = IM_COL32(90, 190, 120, 255);
    const float bottom = corner.y + size.y, bar = size.x / 128;
    canvas->AddRectFilled(corner, ImVec2(corner.x + size.x, bottom), IM_COL32(0, 0, 0, 120));
    for (int age = 0; age < 128 && gputime_frame_at(gt, age); age++) {
        const gputime_frame *frame = gputime_frame_at(gt, age), *older = gputime_frame_at(gt, age + 1);
        const bool good = frame->status == GPUTIME_OK;
        const float height = good ? size.y * float(frame->ms / (stats.frame.max_ms + 1e-6)) : size.y;
        const float left = corner.x + size.x - bar * float(age + 1);
        const ImVec2 from(left + 1, bottom - height), to(left + bar, bottom);
        canvas->AddRectFilled(from, to, good ? green : red);
        if (older && older->index + 1 != frame->index)
            canvas->AddLine(ImVec2(left, corner.y), ImVec2(left, bottom), red);
        if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(ImVec2(left, corner.y), to))
            ImGui::SetTooltip("frame %.0f: %.3f ms, %s", double(frame->index), frame->ms,
                              gputime_status_name(frame->status));
    }
    ImGui::Dummy(size);

    static const char *const columns[] = {" calls", "  last", "  mean", "median", "   p95",
                                          "   p99", "   max", "  self", "   CPU"};
    if (!ImGui::BeginTable("zones", 10, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit))
        return ImGui::End();
    ImGui::TableSetupColumn("ms", ImGuiTableColumnFlags_WidthStretch);
    for (const char *column : columns)
        ImGui::TableSetupColumn(column, ImGuiTableColumnFlags_WidthFixed, 3.3f * ImGui::GetFontSize());
    ImGui::TableHeadersRow();
    int open_nodes = 0;
    for (int i = -1; i < stats.zone_count; i++) {
        const gputime_path &path = i < 0 ? stats.frame : stats.zones[i];
        const int level = i < 0 ? 0 : path.depth + 1;
        if (level > open_nodes) continue; // its parent is folded
        for (; open_nodes > level; open_nodes--)
            ImGui::TreePop();
        const bool leaf = i + 1 == stats.zone_count || stats.zones[i + 1].parent != i;
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        open_nodes += ImGui::TreeNodeEx(
            path.name, leaf ? ImGuiTreeNodeFlags_Leaf : ImGuiTreeNodeFlags_DefaultOpen, "%s %s", path.name,
            path.status == GPUTIME_OK ? "" : gputime_status_name(path.status));
        if (path.frames && ImGui::IsItemHovered())
            ImGui::SetTooltip("slowest in frame %.0f", double(path.max_frame_index));
        const double cells[] = {path.calls,  path.last_ms, path.mean_ms, path.median_ms, path.p95_ms,
                                path.p99_ms, path.max_ms,  path.self_ms, path.cpu_ms};
        for (int cell = 0; cell < 9 && path.frames && ImGui::TableNextColumn(); cell++)
            if (cells[cell] >= 0) ImGui::Text(cell ? "%6.2f" : "%6.1f", cells[cell]); // CPU needs cpu_times
    }
    for (; open_nodes > 0; open_nodes--)
        ImGui::TreePop();
    ImGui::EndTable();
    ImGui::End();
}

#endif
