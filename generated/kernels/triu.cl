// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_06fc6a173291e8c704fbf4a7(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    int n16,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    int v15 = v9 - v11;
    int v17 = v15 < n16;
    float v18 = v17 ? a1[v14] : (float)0;
    a0[v14] = v18;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_4b0c56e44724aec824b67d75(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v12 = v9 - v11;
    int v14 = v12 < n13;
    int v17 = v5 * n15 + v9 * n16 + v11;
    float v18 = a1[v17];
    float v19 = v14 ? v18 : 0.0f;
    a0[v17] = v19;
}
