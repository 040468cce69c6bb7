// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_000eea8b917154db4294f84a(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = v10 == 0.0f;
    float v12 = a2[v7];
    int v13 = isnan(v12) != 0;
    int v14 = !v13;
    int v15 = v11 & v14;
    float v16 = log(v12);
    float v17 = v10 * v16;
    float v18 = v15 ? 0.0f : v17;
    a0[v9] = v18;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3964ba48172bd593ce759c9f(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = v10 == 0.0f;
    float v12 = a2[v7];
    int v13 = isnan(v12) != 0;
    int v14 = !v13;
    int v15 = v11 & v14;
    int v16 = !v15;
    float v17 = a3[v9];
    float v18 = log(v12);
    float v19 = v17 * v18;
    float v20 = v16 ? v19 : 0.0f;
    a0[v9] = v20;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_90b5656fe87680e304ff9e9f(
    int n1,
    __global const float* restrict a2,
    int n9,
    __global const float* restrict a1,
    int n10,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    int v6 = isnan(v5) != 0;
    int v7 = !v6;
    for (int i8 = 0; i8 < n9; i8 += 1) {
        int v11 = i8 * n10 + i3;
        float v12 = a1[v11];
        int v13 = v12 == 0.0f;
        int v14 = v13 & v7;
        int v15 = !v14;
        float v16 = a3[v11];
        float v17 = v16 * v12;
        float v18 = v17 / v5;
        float v19 = v15 ? v18 : 0.0f;
        acc4 = acc4 + v19;
    }
    a0[i3] = acc4;
}
