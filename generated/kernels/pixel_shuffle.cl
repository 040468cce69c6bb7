// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_44b835e5b9ed821543515afd(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    __global const float* restrict a1,
    int n20,
    int n21,
    int n22,
    int n23,
    __global float* restrict a0,
    int n26,
    int n27,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    int v24 = v5 * n20 + v13 * n21 + v19 * n22 + v9 * n23 + v17;
    float v25 = a1[v24];
    int v30 = v5 * n26 + v9 * n27 + v13 * n28 + v17 * n29 + v19;
    a0[v30] = v25;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_031a131515001e64a1c2a28a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    __global const float* restrict a1,
    int n20,
    int n21,
    int n22,
    int n23,
    __global float* restrict a0,
    int n26,
    int n27,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    int v24 = v5 * n20 + v17 * n21 + v9 * n22 + v19 * n23 + v13;
    float v25 = a1[v24];
    int v30 = v5 * n26 + v9 * n27 + v13 * n28 + v17 * n29 + v19;
    a0[v30] = v25;
}
